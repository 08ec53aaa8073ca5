# Bare * and ** can be passed on separately.
# rules: arguments.forwarding
# requires: anonymous_splat_arguments
# editions: 3.2+
def target(*all, **keywords) = [all, keywords.to_a]
def relay(*, **) = [target(*, 0), target(**)]
p relay(1, k: 2)
