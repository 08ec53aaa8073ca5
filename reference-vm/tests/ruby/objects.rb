require_relative "_check"

class Node
  attr_accessor :link, :label
end

node = Node.new
node.link = node
node.label = "a"
check node.inspect.gsub(/0x\h+/, ""), '#<Node: @link=#<Node: ...>, @label="a">'
check_raises(NameError, "'link' is not allowed as an instance variable name") { node.instance_variable_get(:link) }

def node.only = :mine
node.freeze
check [node.clone.only, node.clone.frozen?, node.clone(freeze: false).frozen?], [:mine, true, false]
check [node.dup.respond_to?(:only), node.dup.frozen?, node.dup.label], [false, false, "a"]
check_raises(ArgumentError, "can't unfreeze Integer") { 1.clone(freeze: false) }

check [nil.to_s.frozen?, nil.to_s.equal?(nil.to_s), true.to_s], [true, true, "true"]
check [nil & 1, nil | 1, true ^ 1, false | nil, true | nil], [false, true, false, false, true]

# Evaluation
shelf = binding
shelf.local_variable_set(:added, 1)
shelf.eval("more = added + 1")
check [shelf.local_variable_get(:more), binding.local_variable_defined?(:more)], [2, false]
check eval("[__FILE__, __LINE__]", nil, "here.rb", 7), ["here.rb", 7]
check 5.instance_eval("self + 1"), 6
check 5.instance_exec(2) { self * it }, 10
check_raises(TypeError, "can't define singleton") { 5.instance_eval { def nothing = nil } }
check Node.class_eval("Module.nesting"), [Node]

seen = []
trace_var(:$watched) { seen << it }
$watched = 1
untrace_var(:$watched)
$watched = 2
check seen, [1]

# Instance variables behave as an ordered table, in objects of every kind and in their copies.
seed = 11
draw = ->(limit) { (seed = (seed * 1_103_515_245 + 12_345) % 2_147_483_648) / 65_536 % limit }
[Node.new, +"text", [], Class.new].each do |holder|
  model = {}
  60.times do |step|
    name = :"@v#{draw[12]}"
    case draw[5]
    when 0 then check holder.remove_instance_variable(name), model.delete(name) if model.key?(name)
    when 1 then holder = holder.dup
    else model[name] = holder.instance_variable_set(name, step)
    end
    check holder.instance_variables.map { [it, holder.instance_variable_get(it)] }.sort, model.to_a.sort
  end
end

check Kernel.eval("self"), Kernel
mixed = Class.new { include Comparable }.new
check [mixed.public_methods(false), mixed.extend(Module.new { def extra = 1 }).public_methods(false)], [[], [:extra]]
check_raises(TypeError, "no implicit conversion of Integer into Proc") { tap(&1) }
check check_raises(FrozenError) { def node.more = 1 }.message[/.*?:/], "can't modify frozen Node:"

# Recursion is noticed at any depth of calls, also after an earlier inspection was left by an exception.
def at_depth(depth, &) = depth == 0 ? yield : at_depth(depth - 1, &)
failing = Object.new
def failing.inspect = raise("no")
looped = [1]
looped << [looped]
[3, 0, 5, 3].each do |depth|
  check_raises(RuntimeError) { at_depth(depth) { [[failing]].inspect } }
  4.times { |other| check(at_depth(other) { looped.inspect }, "[1, [[...]]]") }
end
