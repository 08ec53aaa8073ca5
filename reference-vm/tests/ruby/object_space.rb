require_relative "_check"

$VERBOSE = nil
random = Random.new(20_270_102)

# Ids lead back to their values, whether they were handed out before the first look-up or after it.
values = [nil, true, false, 0, -1, 2**62 - 1, -2**62, 0.0, 1.5, -2.5e70, :name, 2**70, 1e300, "text", Object.new]
early = values.map(&:__id__)
values.zip(early) { |value, id| check ObjectSpace._id2ref(id).equal?(value), true }
late = Array.new(20) { Object.new }
late.each { |object| check ObjectSpace._id2ref(object.object_id), object }
check (early + late.map(&:object_id)).uniq.size, values.size + late.size
[-8, 2**62, 2**64, -2**64].each { |id| check_raises(RangeError) { ObjectSpace._id2ref(id) } }

# Finalizers defined, copied and removed among minor and major collections run once each, and only for what was dropped.
ran = Hash.new(0)
RECORDER = Struct.new(:ran, :label) { def call(id) = ran[[id, label]] += 1 }
expected = {}
live = []
Thread.new do
  200.times do |label|
    live << Object.new if live.empty? || random.rand(3) == 0
    object = live[random.rand(live.size)]
    labels = expected[object.object_id] ||= []
    case random.rand(8)
    when 0 then ObjectSpace.undefine_finalizer(object) && labels.clear
    when 1 then expected[(live << object.dup).last.object_id] = labels.dup
    when 2 then live.delete(object)
    when 3 then GC.start(full_mark: random.rand(4) == 0)
    else ObjectSpace.define_finalizer(object, RECORDER.new(ran, label)) && labels << label
    end
  end
  nil
end.join
GC.start
finalized = ran.keys.map(&:first).uniq
check finalized.empty?, false
check finalized & live.map(&:object_id), []
check ran, finalized.flat_map { |id| expected[id].map { |label| [[id, label], 1] } }.to_h

# Both weak maps agree with a Hash on the keys that are alive, when old entries get young values too.
map = ObjectSpace::WeakMap.new
key_map = ObjectSpace::WeakKeyMap.new
COLLIDING = Struct.new(:number) { def hash = number % 3 }
keys = Array.new(12) { |number| COLLIDING.new(number) }
model = Array.new(keys.size)
150.times do |step|
  index = random.rand(keys.size)
  case random.rand(6)
  when 0
    check map.delete(keys[index]), model[index]
    check key_map.delete(COLLIDING.new(index)), model[index]
    model[index] = nil
  when 1 then GC.start(full_mark: random.rand(5) == 0)
  when 2 then map[Object.new] = key_map[COLLIDING.new(100 + step)] = [step]
  else
    map[keys[index]] = model[index] = [step]
    key_map[keys[index]] = [step]
  end
  check map[keys[index]], model[index]
  check key_map[COLLIDING.new(index)], model[index]
end
check keys.map { |key| [map[key], key_map[key]] }, model.zip(model)

map[false] = false
check [map.key?(false), map.keys.include?(false), map.delete(false), map.key?(false)], [true, true, false, false]

# A key's eql? may collect.
COLLECTING = Struct.new(:number) do
  def hash = 0
  def eql?(other) = GC.start || number == other.number
end
keys = Array.new(3) { |number| COLLECTING.new(number) }
keys.each { |key| key_map[key] = key.number }
check key_map[COLLECTING.new(1)], 1

# A Symbol made at run time keeps its id while anything can hand it back, even as a mere name.
holder = Class.new
object = holder.new
places = {
  "element" => [->(name) { $list = [name] }, -> { $list[0] }],
  "key" => [->(name) { $table = { name => 1 } }, -> { $table.keys[0] }],
  "method" => [->(name) { holder.define_method(name) {} }, -> { holder.instance_methods(false)[0] }],
  "Constant" => [->(name) { holder.const_set(name, 1) }, -> { holder.constants[0] }],
  "@@shared" => [->(name) { holder.class_variable_set(name, 1) }, -> { holder.class_variables[0] }],
  "@field" => [->(name) { object.instance_variable_set(name, 1) }, -> { object.instance_variables[0] }],
  "local" => [->(name) { ($scope = TOPLEVEL_BINDING.dup).local_variable_set(name, 1) },
              -> { $scope.local_variables.find { |name| name.start_with?("local_") } }],
  "literal" => [->(name) { $code = eval("->(#{name}:) {}") }, -> { $code.parameters[0][1] }],
}
ids = places.map { |prefix, (store, _)| "#{prefix}_made_later".to_sym.tap(&store).object_id }
2.times { GC.start }
places.zip(ids) { |(prefix, (_, fetch)), id| check [prefix, fetch.call.object_id], [prefix, id] }

# The implementation's own Arrays and Hashes are out of reach, so spoiling all that can be reached does no harm.
def spoil_new_containers
  GC.disable
  known = {}.compare_by_identity
  ObjectSpace.each_object { |object| known[object] = true }
  result = yield
  ObjectSpace.each_object do |object|
    next unless (Array === object || Hash === object) && !known[object] && !object.frozen? && !object.equal?(known)
    Array === object ? object.fill(0) : object.transform_values! { 0 }
  end
  result
ensure
  GC.enable
end

check spoil_new_containers { Queue.new << :item }.pop, :item
check spoil_new_containers { Regexp.new("(?<name>b)").match("ab") }[:name], "b"
check spoil_new_containers { Struct.new(:member) }.members, [:member]
check spoil_new_containers { Set[:element] }.to_a, [:element]
check spoil_new_containers { Thread.new { Thread.current[:key] = :value }.join }[:key], :value
check spoil_new_containers { eval("->(key: :default) { case key when :default then key end }") }.call, :default
