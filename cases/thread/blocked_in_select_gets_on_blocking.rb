# An exception deferred until the thread blocks ends IO.select.
# rules: thread.interrupts-blocking thread.mask-on-blocking
# requires: Thread IO.pipe IO.select
# generator: blocked.py
reader, writer = IO.pipe
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :on_blocking) do
    Thread.current.raise "deferred"
    reached = true
    p IO.select([reader])[0] == [reader]
  rescue => error
    [reached, error.message]
  end
end
p thread.value
writer.puts "later"
p IO.select([reader])[0] == [reader]
