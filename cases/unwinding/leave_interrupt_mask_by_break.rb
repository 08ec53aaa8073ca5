# A break that leaves Thread.handle_interrupt lifts the mask.
# rules: unwinding.builtin-state unwinding.break
# requires: Thread
# generator: leave.py
result = Thread.handle_interrupt(TypeError => :never) do
  break :broken
end
p result
begin
  Thread.current.raise TypeError
rescue TypeError
  puts "unmasked"
end
