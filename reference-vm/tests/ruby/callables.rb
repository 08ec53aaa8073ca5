require_relative "_check"

class Tool
  attr_writer :size
  def every(a, b = 1, *c, d, e:, f: 2, **g, &h) = nil
  def forward(...) = nil
  def add(a, b) = a + b
  alias plus add
  def method_missing(name, *rest) = name == :ghost ? rest : super
  def respond_to_missing?(name, _) = name == :ghost
end

tool = Tool.new
check tool.method(:every).parameters.map(&:first), %i[req opt rest req keyreq key keyrest block]
check %i[every forward add size= itself send].map { tool.method(it).arity }, [-4, -1, 2, 1, 0, -1]
check [proc { |a = 1| }, proc { |a, b = 1| }, lambda { |a = 1| }, lambda { |k:| }, :a.to_proc].map(&:arity), [0, 1, -1, 1, -2]
check tool.method(:plus), tool.method(:add)
check tool.method(:plus).inspect.split(" ", 2).last.start_with?("Tool#plus(add)(a, b) "), true
check tool.method(:ghost).call(1, 2), [1, 2]
check Tool.instance_method(:add).bind_call(tool, 1, 2), 3
check_raises(TypeError, "bind argument must be an instance of Tool") { Tool.instance_method(:add).bind(1) }
check tool.method(:add).curry[1][2], 3
check (tool.method(:add) >> :succ.to_proc).call(1, 2), 4
check_raises(ArgumentError, "wrong number of arguments (given 3, expected 2)") { tool.method(:add).curry(3) }

# One site goes on working as its method changes from one kind to another.
def use(tool) = tool.work(1)
[
  -> { Tool.class_eval { def work(a) = a } },
  -> { Tool.define_method(:work) { |a| a } },
  -> { Tool.class_eval { def work(a, b = 0, &block) = a + b } },
  -> { Tool.alias_method(:work, :size=) },
  -> { Tool.define_method(:work, 1.method(:*).to_proc) },
  -> { Tool.class_eval { def work(*all) = all[0] } },
].permutation(2) do |changes|
  changes.each do |change|
    change.call
    3.times { check use(tool), 1 }
  end
end

# Every way of making a call binds its arguments alike.
class Shapes
  def plain(a, b = :b, c = [a, b], &block) = [a, b, c, block&.call]
  define_method(:defined) { |a, b = :b, c = [a, b], &block| [a, b, c, block&.call] }
  def method_missing(_, ...) = plain(...)
end
heir = Class.new(Shapes) { def plain(*) = super }.new
shapes = Shapes.new
[[1], [1, 2], [1, 2, 3], [[1, 2]], [1, { k: 1 }]].product([nil, proc { :block }]) do |given, block|
  expected = [given[0], given.fetch(1, :b), given.fetch(2) { [given[0], given.fetch(1, :b)] }, block&.call]
  2.times do
    check shapes.plain(*given, &block), expected
    check shapes.defined(*given, &block), expected
    check shapes.absent(*given, &block), expected
    check shapes.send("plain", *given, &block), expected
    check shapes.method(:defined).to_proc.call(*given, &block), expected
    check heir.plain(*given, &block), expected
  end
end
check_raises(ArgumentError, "wrong number of arguments (given 0, expected 1..3)") { shapes.defined }
check_raises(ArgumentError, "wrong number of arguments (given 4, expected 1..3)") { shapes.send(:plain, 1, 2, 3, 4) }

# Refined and unrefined code share a class and a name, but not their lookups.
class Labelled
  def label = :plain
end
module Relabel
  refine(Labelled) { def label = [:refined, super] }
end
def unrefined(object) = [object.label, object.send(:label), *[object].map(&:label)]
using Relabel
def refined(object) = [object.label, object.send(:label), *[object].map(&:label)]
3.times { check [unrefined(Labelled.new), refined(Labelled.new)], [[:plain] * 3, [%i[refined plain]] * 3] }

check binding.freeze.then { [it.local_variable_set(:added, 1), it.local_variable_get(:added)] }, [1, 1]
