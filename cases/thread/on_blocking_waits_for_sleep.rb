# Computation goes on, and the next blocking call raises.
# rules: thread.mask-on-blocking
# requires: Thread sleep
Thread.handle_interrupt(RuntimeError => :on_blocking) do
  Thread.current.raise "delivered"
  sum = 0
  3.times { |i| sum += i }
  sleep
rescue => e
  p [sum, e.message]
end
