# A block returns from the activation that made it, not the newest one of that method.
# rules: unwinding.return
def walk(depth, exit_block = nil)
  exit_block ||= proc { return "left #{depth}" }
  exit_block.call if depth == 2
  walk(depth + 1, exit_block)
  puts "never"
end
puts walk(0)
