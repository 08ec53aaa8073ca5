# A return that leaves Thread.handle_interrupt lifts the mask.
# rules: unwinding.builtin-state unwinding.return
# requires: Thread
# generator: leave.py
def run
  Thread.handle_interrupt(TypeError => :never) do
    return :returned
  end
  :fell_through
end
p run
begin
  Thread.current.raise TypeError
rescue TypeError
  puts "unmasked"
end
