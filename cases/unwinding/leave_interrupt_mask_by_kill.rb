# A kill that leaves Thread.handle_interrupt lifts the mask.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Thread
# generator: leave.py
thread = Thread.new do
  Thread.handle_interrupt(TypeError => :never) do
    Thread.current.kill
  end
  :fell_through
ensure
  begin
    Thread.current.raise TypeError
  rescue TypeError
    puts "unmasked"
  end
end
p thread.value
