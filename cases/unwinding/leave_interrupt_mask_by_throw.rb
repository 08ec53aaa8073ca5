# A throw that leaves Thread.handle_interrupt lifts the mask.
# rules: unwinding.builtin-state unwinding.throw
# requires: Thread catch
# generator: leave.py
result = catch(:out) do
  Thread.handle_interrupt(TypeError => :never) do
    throw :out, :thrown
  end
  :fell_through
end
p result
begin
  Thread.current.raise TypeError
rescue TypeError
  puts "unmasked"
end
