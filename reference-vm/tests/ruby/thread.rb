require_relative "_check"
require_relative "_stressed"

Thread.report_on_exception = false

def blocked(&) = Thread.new(&).tap { |thread| Thread.pass until thread.stop? }

check Thread.new(1, k: 2) { |a, k:| a + k }.value, 3
check_raises(ThreadError, "must be called with a block") { Thread.new }
check_raises(ThreadError) { Class.new(Thread) { def initialize = nil }.new {} }
check_raises(ArgumentError, "time interval must not be negative") { sleep(-1) }
check_raises(TypeError, "can't convert String into time interval") { sleep("1") }
check_raises(RangeError, "NaN out of Time range") { sleep(Float::NAN) }

sleeper = blocked { sleep }
sleeper.name = "idle"
check sleeper.inspect.match?(/\A#<Thread:0x\h+@idle .*thread\.rb:\d+ sleep>\z/), true
check sleeper.backtrace_locations.first.base_label, "sleep"
check sleeper.join(0), nil
check sleeper.wakeup.value, 0
check sleeper.backtrace, nil

group = ThreadGroup.new
member = blocked { Thread.stop; Thread.new {}.group }
check group.add(member).enclose.list, [member]
check_raises(ThreadError, "can't move from the enclosed thread group") { ThreadGroup::Default.add(member) }
check member.run.value, group

# A loop gives way without being asked, also when it is inside a builtin or spends its time in one.
haystack = Array.new(100_000, 0)
[-> { nil while true }, -> { loop {} }, -> { haystack.include?(1) while true }].each do |spin|
  spinner = Thread.new { spin.call }
  Thread.pass
  check spinner.kill.join.status, false
end

# A thread that is woken for an item and then interrupted leaves it to the next.
queue = Queue.new
unlucky = blocked { queue.pop }
lucky = blocked { queue.pop }
queue << :item
unlucky.kill.join
queue << :item if queue.empty? || RUBY_ENGINE == "ruby" # it was taken in time, or CRuby has lost the wake-up
check lucky.value, :item

# Every sleeper wakes, and none early, whichever others are cancelled.
random = Random.new(5)
start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
naps = (1..12).map { |i| i * 0.01 }.shuffle(random:)
sleepers = naps.map { |nap| Thread.new { sleep(nap); Process.clock_gettime(Process::CLOCK_MONOTONIC) - start >= nap } }
cancelled = Array.new(12) { blocked { sleep(1000 + random.rand) } }
cancelled.shuffle(random:).each { |thread| thread.kill.join }
check sleepers.map(&:value).uniq, [true]

# Whatever the interleaving, a bounded queue loses nothing and keeps each producer's order, and a mutex excludes.
bounded = SizedQueue.new(2)
mutex = Mutex.new
total = 0
producers = Array.new(3) do |id|
  Thread.new(Random.new(id)) { |dice| 30.times { |n| bounded << [id, n]; Thread.pass if dice.rand(3) == 0 } }
end
consumers = Array.new(3) do
  Thread.new do
    taken = []
    while (item = bounded.pop)
      taken << item
      mutex.synchronize { before = total; Thread.pass; total = before + 1 }
    end
    taken
  end
end
producers.each(&:join)
bounded.close
consumers.each { |consumer| consumer.value.group_by(&:first).each_value { |items| check items, items.sort } }
check total, 90
check consumers.flat_map(&:value).uniq.size, 90

check Queue.new.pop(timeout: 0.001), nil
check SizedQueue.new(1).push(1).push(2, timeout: 0), nil
check_raises(ThreadError, "queue empty") { Queue.new.pop(true) }
check_raises(TypeError) { Queue.allocate.pop }

# A monitor is given up wholly while it waits, and comes back as deep as it was.
monitor = Monitor.new
condition = monitor.new_cond
ready = false
waiter = blocked { monitor.synchronize { monitor.synchronize { condition.wait_until { ready } }; monitor.mon_owned? } }
monitor.synchronize { ready = true; condition.signal }
check waiter.value, true
check_raises(ThreadError, "current fiber not owner") { monitor.exit }
check Object.new.extend(MonitorMixin).then { |object| object.synchronize { object.mon_locked? } }, true

# What the scheduler relies on is out of a program's reach.
marker = Object.new
(holder = Queue.new) << marker
check ObjectSpace.each_object(Array).any? { |array| array[0].equal?(marker) } && RUBY_ENGINE != "ruby", false
check holder.pop, marker

unless STRESSED
  gate = Queue.new
  crowd = Array.new(1000) { Thread.new { gate.pop } }
  1000.times { |i| gate << i }
  check crowd.sum(&:value), 499_500
end

check_raises(TypeError, "no implicit conversion to float from string") { Thread.new {}.join("1") }

# A hook switches fibers before the block has its arguments.
hook = TracePoint.new(:thread_begin) { [1].each.next }
check(hook.enable(target_thread: nil) { Thread.new(1, 2) { |*all| all }.value }, [1, 2])
other = Fiber.new { Fiber.yield }
first = Fiber.new { |*all| all }
check(TracePoint.new(:fiber_switch) { other.resume if Fiber.current == first }.enable { first.resume(3) }, [3])

# A thread that forks as it ends is the child's main thread.
child = nil
TracePoint.new(:thread_end) { child = fork }.enable(target_thread: nil) { Thread.new {}.join }
check(Process.wait2(child).last.exitstatus, 0)

# Holding a mutex does not keep it alive, and the thread still releases the others as it ends.
kept = Thread.new do
  before = ObjectSpace.each_object(Mutex).count
  held = Array.new(3) { Mutex.new.lock.tap { 50.times { Mutex.new.lock } } }
  GC.start
  check(ObjectSpace.each_object(Mutex).count - before < 20, true)
  held
end.value
check(kept.map(&:locked?), [false] * 3)

# Threads that keep starting each other do not keep a sleeper from waking, whatever the phase of the turns.
4.times do |phase|
  woke = false
  Thread.new { sleep 0.002; woke = true }
  (phase + 1).times { Thread.pass }
  Array.new(2) { Thread.new {} }.each(&:join) until woke
end

# No mask is left once two that overlap across fibers have both ended.
items = Enumerator.new { |out| Thread.handle_interrupt(Object => :never) { out << 1 } << 2 }
items.next
Thread.handle_interrupt(IOError => :immediate) { items.next }
check_raises(RuntimeError, "at once") { Thread.current.raise("at once") }
