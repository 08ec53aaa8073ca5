# Forwarding can take arguments off the front and add others.
# rules: arguments.forwarding
def target(*all, **keywords) = [all, keywords.to_a, yield]
def relay(dropped, ...) = target(:added, ...)
p(relay(1, 2, k: 3) { :block })
