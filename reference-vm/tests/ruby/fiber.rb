require_relative "_check"
require_relative "_stressed"

# Values pass both ways, and several become an Array.
echo = Fiber.new { |a, b: 0| Fiber.yield(Fiber.yield(a, b)) }
check echo.resume(1, b: 2), [1, 2]
check echo.resume(3, 4), [3, 4]
check echo.resume, nil
check echo.alive?, false
check_raises(FiberError, "attempt to resume a terminated fiber") { echo.resume }
check_raises(FiberError, "attempt to yield on a not resumed fiber") { Fiber.yield }
check_raises(FiberError, "uninitialized fiber") { Fiber.allocate.resume }

# A transferred fiber that ends goes back to the end of the chain of resumes.
log = []
last = Fiber.new { log << :last; :result }
first = Fiber.new { log << last.transfer }
first.resume
check log, [:last, :result]

yielding = Fiber.new { Fiber.yield }.tap(&:resume)
check_raises(FiberError, "attempt to transfer to a yielding fiber") { yielding.transfer }
check Thread.new { yielding.resume rescue $!.message }.value, "fiber called across threads"

# A fiber that is resuming another dies when that one comes back.
log = []
outer = Fiber.new do
  Fiber.new { outer.kill }.resume
  log << :never
ensure
  log << :ensure
end
outer.resume
check log, [:ensure]

# Storage is inherited as a copy. Thread#[] is not inherited.
Fiber[:inherited] = 1
Thread.current[:local] = 1
check Fiber.new { [Fiber[:inherited] += 1, Thread.current[:local]] }.resume, [2, nil]
check Thread.new { Fiber[:inherited] }.value, 1
check Fiber.new(storage: {own: 1}) { Fiber.current.storage }.resume, {own: 1}
check_raises(TypeError) { Fiber.new(storage: {"text" => 1}) {} }

# A closure outlives its fiber's frames, whether the fiber ends, is abandoned, or has its stack used again.
counters = Array.new(12) do |i|
  fiber = Fiber.new { text = "n#{i}"; Fiber.yield(-> { text += "+" }) }
  fiber.resume.tap { fiber.resume if i.even? }
end
GC.start
4.times { Fiber.new { [0] * 50 }.resume }
check counters.map(&:call), Array.new(12) { |i| "n#{i}+" }

# Each kind of recursion runs into a SystemStackError, not into the guard page, and the parser has room.
def through_ruby = through_ruby
def through_builtin(mutex = Mutex.new) = mutex.synchronize { through_builtin }
unless STRESSED
  check_raises(SystemStackError) { Fiber.new { through_ruby }.resume }
  check_raises(SystemStackError) { Fiber.new { through_builtin }.resume }
  check Fiber.new { eval("(" * 100 + "1" + ")" * 100) }.resume, 1

  many = Array.new(10_000) { |i| Fiber.new { Fiber.yield; i }.tap(&:resume) }
  check many.sum(&:resume), 49_995_000
end

# However they are interleaved, each fiber counts on from where it stopped.
random = Random.new(11)
fibers = Array.new(8) { Fiber.new { text = +""; loop { Fiber.yield((text << "x").size) } } }
counts = [0] * 8
200.times do
  i = random.rand(8)
  check fibers[i].resume, counts[i] += 1
end
