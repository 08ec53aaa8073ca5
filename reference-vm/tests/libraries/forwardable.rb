require "forwardable"

class Line
  extend Forwardable
  include Enumerable

  LIMITS = { most: 3 }.freeze
  def_delegators :@people, :size, :each, :<<, :[]
  def_delegator :@people, :shift, :serve
  def_delegator "self.class::LIMITS", :fetch, :limit
  delegate %i[upcase center] => :name

  def initialize = @people = []
  def name = "checkout"
end

line = Line.new
line << :a << :b << :c
p line.serve, line.size, line.map(&:to_s), line[-1], line.upcase, line.center(12, "*"), line.limit(:least) { 0 }

printer = Object.new.extend(SingleForwardable)
printer.def_delegator "STDOUT", :puts, :say
printer.say "forwarded"
