# A return from a deep block runs one ensure for each frame that it passes.
# rules: unwinding.ensure-runs
def descend(depth, &block)
  depth == 0 ? yield : descend(depth - 1, &block)
ensure
  p depth
end
def start = descend(2) { return :returned }
p start
