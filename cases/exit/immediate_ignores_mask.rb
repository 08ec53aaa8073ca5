# exit! in another thread is not held back by the main thread's mask.
# rules: exit.immediate
# requires: exit! Thread
Thread.handle_interrupt(Object => :never) do
  Thread.new { exit! 3 }.join
  exit! 4
end
