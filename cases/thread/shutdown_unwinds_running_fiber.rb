# The shutdown kill unwinds a thread that is inside a fiber.
# rules: thread.shutdown-kill
# requires: Thread Fiber sleep
thread = Thread.new do
  Fiber.new do
    sleep
  ensure
    puts "fiber"
  end.resume
ensure
  puts "root"
end
Thread.pass until thread.stop?
