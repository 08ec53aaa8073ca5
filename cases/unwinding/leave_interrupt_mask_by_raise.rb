# An exception that leaves Thread.handle_interrupt lifts the mask.
# rules: unwinding.builtin-state unwinding.raise
# requires: Thread
# generator: leave.py
begin
  Thread.handle_interrupt(TypeError => :never) do
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
begin
  Thread.current.raise TypeError
rescue TypeError
  puts "unmasked"
end
