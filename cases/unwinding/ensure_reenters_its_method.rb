# Each activation has its own pending return.
# rules: unwinding.ensure-runs
def leave(depth)
  [1].each { return depth }
ensure
  p leave(depth + 1) if depth < 2
end
p leave(0)
