# Makes and drops everything that the VM keeps tables for, round after round, and fails if resident memory keeps growing.
#
#   churn.rb SECONDS [SHARE OF A CORE]
#   churn.rb --sample
#
# SECONDS is by the wall clock. With a share below 1 it sleeps between rounds. It never asks for a collection.
# A sample is too short to say anything of memory, and only checks the results of a few rounds.
require_relative "../ruby/_check"
require "stringio"

WARM_UP_ROUNDS = 1000 # by then SURVIVORS is full
PERIODS = 6
SLACK = 1.05 # how much higher than any earlier peak the last one may be, and
SLACK_KILOBYTES = 1024 # how much on top of that

RANDOM = Random.new(1)
Point = Struct.new(:x, :y)
Reading = Data.define(:place, :value)
VARIABLES = Array.new(400) { :"@v#{it}" }.freeze

# Some objects live long enough to grow old before they are dropped.
SURVIVORS = Array.new(4000)
def survive(object) = SURVIVORS[RANDOM.rand(SURVIVORS.size)] = object

$serial = $finalizers_defined = $finalizers_run = 0
def fresh(prefix) = "#{prefix}#{$serial += 1}"

FINALIZER = proc { $finalizers_run += 1 }
WEAK_MAP = ObjectSpace::WeakMap.new
WEAK_KEYS = ObjectSpace::WeakKeyMap.new
RECENT = {}

ACTIVITIES = {
  objects: proc do
    batch = Array.new(300) { [Point.new(it, "p" * RANDOM.rand(600)), Reading.new({it => [it] * (it % 70)}, it * 1e300)] }
    batch.first << batch
    survive(batch.last)
    RECENT[fresh("key")] = batch.last
    RECENT.shift if RECENT.size > 500
  end,
  variables: proc do
    object = survive(Object.new)
    names = VARIABLES.sample(RANDOM.rand(2..40), random: RANDOM)
    names.each { object.instance_variable_set(it, it) }
    check(object.remove_instance_variable(names.first), names.first)
    survive(+"text").instance_variable_set(:@owner, object)
  end,
  finalizers: proc do
    objects = Array.new(100) { Object.new.tap { ObjectSpace.define_finalizer(it, FINALIZER) } }
    ObjectSpace.undefine_finalizer(objects.pop)
    $finalizers_defined += objects.size
    survive(objects.last)
  end,
  ids: proc do
    objects = Array.new(100) { Object.new }.each(&:object_id)
    check(ObjectSpace._id2ref(survive(objects.last).object_id), objects.last)
  end,
  weak_maps: proc do
    keys = Array.new(100) { fresh("weak") }
    keys.each { WEAK_KEYS[it] = WEAK_MAP[it] = [1] }
    check(WEAK_KEYS[survive(keys.last)], [1])
  end,
  classes: proc do
    name = fresh("method").to_sym
    mixin = Module.new { define_method(name) { 1 } }
    parent = Class.new { attr_accessor :held }.include(mixin).prepend(Module.new)
    parent.const_set(:LIMIT, parent)
    object = survive(Class.new(parent).new).extend(Comparable)
    def object.own = 2
    check(object.public_send(name) + object.own, 3)
    survive(Struct.new(:left, :right).new(1, 2))
  end,
  symbols: proc do
    table = Array.new(100) { fresh("symbol").to_sym }.to_h { [it, it.to_proc] }
    check(survive(table.keys.last).name, "symbol#{$serial}")
    WEAK_MAP[:"weak#{$serial}"] = table
  end,
  eval: proc do
    number = $serial += 1
    check(survive(eval("total = #{number}; ->(more) { [total + more, 'text #{number}'] }")).call(1).first, number + 1)
    check(Object.new.instance_eval("def twice = 2 * #{number}; twice"), 2 * number)
    check_raises(SyntaxError) { eval("def (#{number}") }
  end,
  exceptions: proc do
    10.times { survive(check_raises(KeyError) { {}.fetch(it) }).backtrace }
    catch(:out) { [1].each { throw :out } }
  end,
  fibers: proc do
    check(Array.new(5) { |index| Fiber.new { Fiber.yield(index) } }.sum(&:resume), 10) # and abandons them
    check((1..3).each.then { it.next + it.next }, 3)
  end,
  threads: proc do
    queue = Queue.new
    threads = Array.new(3) { Thread.new { Thread.current[:got] = queue.pop } }
    2.times { queue << it }
    Thread.pass until queue.empty?
    threads.each(&:kill).each(&:join)
  end,
  tracing: proc do
    traced = Class.new { def work = 1 }
    calls = 0
    TracePoint.new(:call) { calls += 1 }.enable(target: traced.instance_method(:work)) { traced.new.work }
    TracePoint.new(:call) { calls += 1 if it.binding }.enable { traced.new.work }
    check(calls, 2)
    set_trace_func(proc {})
    set_trace_func(nil)
  end,
  regexps: proc do
    word = fresh("word")
    check(survive(/(?<first>#{word})\s+(\w+)/.match("a #{word} b"))[:first], word)
    check("#{word} é".gsub(/#{word}|é/) { it.size.to_s }, "#{word.size} 1")
  end,
  bignums: proc do
    number = survive(7**RANDOM.rand(30..3000))
    check(Integer(((number * number) / number).to_s), number)
    check(Rational(number, 3) * 3, number.to_r)
  end,
  streams: proc do
    reader, writer = IO.pipe
    writer.puts("line")
    check(reader.gets, StringIO.new(Marshal.load(Marshal.dump("line\n"))).gets)
    [reader, writer].each(&:close)
  end
}.freeze

def clock(which = Process::CLOCK_MONOTONIC) = Process.clock_gettime(which)
def cpu_time = clock(Process::CLOCK_PROCESS_CPUTIME_ID)
def resident_kilobytes = File.read("/proc/self/status")[/^VmRSS:\s*(\d+)/, 1].to_i

$VERBOSE = nil
if ARGV == ["--sample"]
  100.times { ACTIVITIES.each_value(&:call) }
  puts "hardening, churn: 100 rounds"
  exit
end

SECONDS = Float(ARGV.fetch(0))
SHARE = Float(ARGV.fetch(1, 1))
WARM_UP_ROUNDS.times { ACTIVITIES.each_value(&:call) }
started = clock
rounds = 0
peaks = Array.new(PERIODS) do |period|
  peak = 0
  begin
    20.times { ACTIVITIES.each_value(&:call) }
    rounds += 20
    peak = [peak, resident_kilobytes].max
    sleep([cpu_time / SHARE - (clock - started), 0].max) if SHARE < 1
  end while clock - started < SECONDS * (period + 1) / PERIODS
  peak
end

# Memory rises and falls with each major collection, so peaks are compared: the last with those of the first half.
is_steady = peaks.last <= peaks.first(PERIODS / 2).max * SLACK + SLACK_KILOBYTES
puts "hardening, churn: #{rounds} rounds in #{SECONDS.round} s, #{cpu_time.round} s of CPU; peak KiB by period: #{peaks.join(" ")}"
abort "FAILED: resident memory keeps growing" unless is_steady
abort "FAILED: #{$finalizers_run} of #{$finalizers_defined} finalizers ran" if $finalizers_run < $finalizers_defined / 2
