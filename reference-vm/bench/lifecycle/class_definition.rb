# A test framework that makes a class for each group of examples.
module Matchers
  def equal_to(value) = value
end

class Group
  def self.inherited(child)
    super
    child.const_set(:DEPTH, ancestors.size)
  end

  def self.let(name, &block) = define_method(name, &block)
end

total = 0
40_000.times do |number|
  outer = Class.new(Group) do
    include Matchers
    attr_accessor :subject
    let(:base) { number }
    def run = equal_to(base)
  end
  inner = Class.new(outer) { def run = super + 1 }
  example = inner.new
  def example.report = run + self.class::DEPTH
  total += example.report
end
puts total
