# Large counts of things, checked by results, and by how their cost compares with that of a tenth as many.
require_relative "_harness"

# Linear growth gives 10, or up to 30 where only the smaller size fits the caches. Quadratic gives 100.
HIGHEST_RATIO = 50
SHORTEST_MEASURE = 0.2 # seconds

def user_time = Process.times.then { it.utime + it.cutime }

def time_for_one
  started = user_time
  1.step do |runs|
    yield
    spent = user_time - started
    return spent / runs if spent >= SHORTEST_MEASURE
  end
end

def grows(name, size)
  Harness.job(name, megabytes: nil, seconds: 60) do
    next yield(size / 100) if Harness::SAMPLE
    small, large = [size / 10, size].map { |count| time_for_one { yield count } }
    printf("%9d %-28s %6.3f s, %5.1f times a tenth of them\n", size, name, large, large / small)
    raise "it grows too fast" if large / small > HIGHEST_RATIO
  end
end

# The number that a child writes as it exits.
def count_at_exit
  reader, writer = IO.pipe
  child = fork { yield writer }
  writer.close
  reader.read.to_i.tap { check(Process.wait2(child).last.success?, true) }
end

grows("finalizers", 1_000_000) do |count|
  ran = 0
  finalizer = proc { ran += 1 }
  objects = Array.new(count) { Object.new.tap { ObjectSpace.define_finalizer(it, finalizer) } }
  GC.start
  check(ran, 0)
  objects.clear
  GC.start
  check(ran, count)
end

grows("exit handlers", 1_000_000) do |count|
  ran = 0
  total = count_at_exit do |writer|
    at_exit { writer.print(ran) }
    count.times { |index| at_exit { ran += 1 if ran == count - 1 - index } }
  end
  check(total, count)
end

grows("object ids", 1_000_000) do |count|
  objects = Array.new(count) { Object.new }
  ids = objects.map(&:object_id)
  GC.start
  check(objects.map(&:object_id) == ids, true)
  check(ids.uniq.size, count)
end

Link = Struct.new(:following)

grows("linked objects", 1_000_000) do |count|
  link = count.times.inject(nil) { |following, _| Link.new(following) }
  GC.start
  length = 0
  while link
    link = link.following
    length += 1
  end
  check(length, count)
end

grows("classes", 100_000) do |count|
  base = Class.new
  classes = Array.new(count) { |index| Class.new(base) { define_method(:number) { index } } }
  GC.start
  check(classes.sum { it.new.number }, count * (count - 1) / 2)
  check(base.subclasses.size, count)
end

grows("classes with a mixin", 100_000) do |count|
  mixin = Module.new { def number = 1 }
  check(Array.new(count) { Class.new.include(mixin).include(Module.new) }.sum { it.new.number }, count)
end

grows("fibers", 10_000) do |count|
  fibers = Array.new(count) { |index| Fiber.new { Fiber.yield + index }.tap(&:resume) }
  GC.start
  check(fibers.sum { it.resume(1) }, count * (count + 1) / 2)
end

grows("threads", 10_000) do |count|
  queue = Queue.new
  threads = Array.new(count) { Thread.new { queue.pop } }
  Thread.pass until queue.num_waiting == count
  GC.start
  count.times { queue << it }
  check(threads.sum(&:value), count * (count - 1) / 2)
end

grows("instance variables", 10_000) do |count|
  object = Object.new
  names = Array.new(count) { :"@v#{count}_#{it}" }
  names.each_with_index { |name, index| object.instance_variable_set(name, index) }
  GC.start
  check(object.dup.instance_variables, names)
  check(names.sum { object.instance_variable_get(it) }, count * (count - 1) / 2)
end

grows("symbols", 1_000_000) do |count|
  symbols = Array.new(count) { :"s#{it}" }
  GC.start
  check(symbols.uniq.size, count)
end

grows("weak map entries", 1_000_000) do |count|
  map = ObjectSpace::WeakMap.new
  keys = Array.new(count) { Object.new.tap { |key| map[key] = key } }
  GC.start
  check(keys.count { map[it].equal?(it) }, count)
end

grows("instance variables removed", 10_000) do |count|
  object = Object.new
  names = Array.new(count) { :"@v#{count}_#{it}" }
  names.each { object.instance_variable_set(it, it) }
  check(names.map { object.remove_instance_variable(it) }, names)
end
grows("modules that gain a module", 30_000) do |count|
  pairs = Array.new(count) { Module.new.then { [it, Class.new.include(it)] } }
  check(pairs.count { |mixin, klass| Module.new.then { mixin.include(it) && klass.include?(it) } }, count)
end

grows("locked mutexes", 100_000) do |count|
  check(Array.new(count) { Mutex.new.lock }.each(&:unlock).count(&:locked?), 0)
end

grows("keys that nest 300 deep", 1000) do |count|
  check(Array.new(count) { 300.times.inject(it) { |inner, _| [inner] } }.uniq.size, count)
end

grows("tracers of one global", 100_000) do |count|
  ran = 0
  count.times { trace_var(:$traced) { ran += 1 } }
  $traced = 1
  check([ran, untrace_var(:$traced).size], [count, count])
end

grows("walks of an emptied hash", 200_000) do |count|
  hash = (0..count).to_h { [it, it] }
  (1...count).each { hash.delete(it) }
  check(count.times.sum { hash.keys.size }, 2 * count)
end

grows("lines fed to a scanner", 100_000) do |count|
  require "strscan"
  scanner = StringScanner.new(+"")
  check(count.times.count { (scanner << "#{"k" * 300}=value\n").scan(/(\w+)=(.*)\n/) && scanner[2] == "value" }, count)
end

grows("bites off a text", 200_000) do |count|
  text = "#{"0123456789" * count}é"
  count.times { text = text.byteslice(10..) if text.valid_encoding? }
  check(text, "é")
end

grows("characters in a selector", 100_000) do |count|
  letters = Array.new(count) { 0x10000 + 2 * it }.pack("U*")
  check(letters.tr(letters, letters.reverse), letters.reverse)
end

grows("evals in one binding", 50_000) do |count|
  scope = binding
  check(count.times.sum { scope.eval("case 1; in 0 then 0; in 1 then 1; end") }, count)
end

grows("parts of an interpolation", 100_000) do |count|
  part = "b" * 100
  check(eval(%("#{'#{part}' * count}")).size, part.size * count)
end
Harness.finish("growth")
