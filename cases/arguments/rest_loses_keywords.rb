# Delegating with *rest alone makes keywords positional.
# rules: arguments.forwarding
def target(*all, **keywords) = [all.size, keywords.size]
def relay(*all) = target(*all)
p relay(k: 1)
