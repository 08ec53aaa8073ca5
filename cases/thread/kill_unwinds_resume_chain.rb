# A kill unwinds the running fiber and its resumers, but not a suspended one.
# rules: thread.suspended-fibers
# requires: Thread Fiber sleep
def guarded(name)
  yield
ensure
  puts name
end
thread = Thread.new do
  guarded("root") do
    Fiber.new { guarded("never") { Fiber.yield } }.resume
    Fiber.new { guarded("outer") { Fiber.new { guarded("inner") { sleep } }.resume } }.resume
  end
end
Thread.pass until thread.stop?
thread.kill.join
