# Many retries in the middle of an expression leave its operands intact.
# rules: unwinding.retry
attempts = 0
p [:before, begin; [0, (attempts += 1) < 100 ? raise("x") : attempts]; rescue; retry; end, :after]
