# Large counts of things, checked by results. Each runs at a tenth of its size too, and the ratio of the two CPU times is
# printed for the reader: about 10 is linear.
require_relative "_harness"

def cpu_time
  started = Process.times.to_a.sum
  yield
  Process.times.to_a.sum - started
end

def grows(name, size)
  size /= 100 if Harness::SAMPLE
  Harness.job(name, megabytes: nil, seconds: 60) do
    small, large = [size / 10, size].map { |count| cpu_time { yield count } }
    printf("%9d %-28s %6.2f s, %5.1f times a tenth of them\n", size, name, large, large / small) unless Harness::SAMPLE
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

grows("instance variables removed", 10_000) do |count|
  object = Object.new
  names = Array.new(count) { :"@v#{count}_#{it}" }
  names.each { object.instance_variable_set(it, it) }
  check(names.map { object.remove_instance_variable(it) }, names)
end
Harness.finish("growth")
