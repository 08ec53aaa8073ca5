# What --gc=refcount promises beyond the specification. Under any other collector there is nothing to check.
require_relative "_check"
return unless GC.respond_to?(:config) && GC.config[:implementation] == "refcount"

$finalized = []
def finalizer(name) = proc { $finalized << name }

def mortal(name, object = Object.new)
  ObjectSpace.define_finalizer(object, finalizer(name))
  object
end

def check_finalized(*names)
  check($finalized.sort, names.sort)
  $finalized.clear
end

# By the end of the statement, even on one line.
object = mortal(:local); check_finalized; object = nil; check_finalized(:local)
mortal(:unused); check_finalized(:unused)
$global = [[mortal(:nested)], { mortal(:key) => mortal(:value) }]
check_finalized
$global = nil
check_finalized(:nested, :key, :value)

def drop_last = @held = nil
@held = mortal(:last_statement)
check([drop_last, $finalized.dup], [nil, [:last_statement]])
check_finalized(:last_statement)

# Each way to take a reference out of a container.
[
  [->(it) { [it] }, %i[pop shift clear].map(&:to_proc) + [
    proc { _1[0] = 1 }, proc { _1[0, 1] = [] }, proc { _1[0, 1] = [1, 2] }, proc { _1.fill(0) },
    proc { _1.delete_at(0) }, proc { _1.replace([]) }, proc { |all| all.map! { 0 } }, proc { |all| all.reject! { true } }
  ]],
  [->(it) { [0, it, 2] }, [proc { _1.slice!(1) }, proc { _1[1, 2] = 0 }, proc { _1.pop(2) }, proc { _1.shift(2) }]],
  [->(it) { { key: it } }, [proc { _1[:key] = 1 }, proc { _1.delete(:key) }, :shift.to_proc, :clear.to_proc]],
  [->(it) { Hash.new(it) }, [proc { _1.default = nil }]],
  [->(it) { Queue.new([it]) }, %i[pop clear].map(&:to_proc)],
  [->(it) { Struct.new(:member).new(it) }, [proc { _1.member = nil }]],
  [->(it) { Module.new.tap { |owner| owner.const_set(:Held, it) } }, [proc { _1.send(:remove_const, :Held) }]],
  [->(it) { +"text".dup.tap { |text| text.instance_variable_set(:@held, it) } }, [proc { _1.remove_instance_variable(:@held) }]],
  [->(held) { -> { held = nil } }, [:call.to_proc]],
  [->(held) { Fiber.new { mine, held = held, nil; Fiber.yield; mine = nil; Fiber.yield }.tap(&:resume) }, [:resume.to_proc]]
].each do |make, removals|
  removals.each do |remove|
    container = make.call(mortal(:held))
    check_finalized
    remove.call(container)
    check_finalized(:held)
    GC.verify_internal_consistency
  end
end

# Weak references go at once too, and with a key goes the value that it kept.
map = ObjectSpace::WeakMap.new
key_map = ObjectSpace::WeakKeyMap.new
key = Object.new
map[key] = 1
key_map[key] = mortal(:kept_by_key)
check([map.size, $finalized], [1, []])
key = nil
check(map.size, 0)
check_finalized(:kept_by_key)

# An undefined finalizer lets go of what it kept.
def keeping(kept) = proc { kept }
object = Object.new
ObjectSpace.define_finalizer(object, keeping(mortal(:kept_by_finalizer)))
check_finalized
ObjectSpace.undefine_finalizer(object)
check_finalized(:kept_by_finalizer)

# A cycle waits for the detector, which here it has outlived once. Under --gc-stress the wait is over at once.
cycle = mortal(:cycle, [])
cycle << cycle
GC.start
before = GC.stat(:freed_by_detector_objects)
detections = GC.count
cycle = nil
early = $finalized.dup
check(early, []) if GC.count == detections
GC.start
check_finalized(:cycle)
check(GC.stat(:freed_by_detector_objects) - before, 1)

GC.disable
mortal(:postponed)
check_finalized
GC.enable
check_finalized(:postponed)

stat = GC.stat
check(stat[:freed_by_count_objects] + stat[:freed_by_detector_objects], stat[:total_freed_objects])
check((0..2).sum { stat[:"generation#{_1}_objects"] }, stat[:heap_live_slots])
check((0..2).sum { stat[:"generation#{_1}_gc_count"] }, stat[:count])
check(stat[:skipped_settle_count], 0)
