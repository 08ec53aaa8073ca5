# An exception deferred until the thread blocks ends Thread.stop.
# rules: thread.interrupts-blocking thread.mask-on-blocking
# requires: Thread
# generator: blocked.py
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    Thread.stop
  rescue => error
    [reached, error.message]
  end
end
p thread.value
