# Scales nested recipes with exact fractions and unit conversion to build shopping lists for banquets.
BANQUETS = 4900

class Quantity
  include Comparable
  UNITS = {
    g: [:mass, 1r], oz: [:mass, 567/20r], kg: [:mass, 1000r],
    tsp: [:volume, 5r], tbsp: [:volume, 15r], cup: [:volume, 240r], l: [:volume, 1000r],
    piece: [:count, 1r], dozen: [:count, 12r]
  }.freeze

  attr_reader :amount, :unit

  def self.parse(text)
    *numbers, unit = text.split
    new(numbers.sum(&:to_r), unit.to_sym)
  end

  def initialize(amount, unit)
    @amount = amount
    @unit = unit
  end

  def dimension = UNITS[unit].first
  def base = amount * UNITS[unit].last
  def +(other) = Quantity.new(amount + other.convert(unit).amount, unit)
  def *(factor) = Quantity.new(amount * factor, unit)
  def /(other) = base / other.base
  def <=>(other) = (base <=> other.base if dimension == other.dimension)
  def coerce(number) = [self, number]
  def convert(target) = Quantity.new(base / UNITS[target].last, target)

  UNITS.each_key { |name| define_method(:"in_#{name}") { convert(name) } }

  def tidy
    options = UNITS.filter_map { |name, (kind, _)| send("in_#{name}") if kind == dimension }
    options.reverse.find { |option| option.amount >= 1 } || options.first
  end

  def to_s
    whole, part = ((amount * 8).ceil / 8r).divmod(1)
    [whole.nonzero?, part.nonzero?, unit].compact.join(" ")
  end
end

class Integer
  Quantity::UNITS.each_key { |unit| define_method(unit) { Quantity.new(to_r, unit) } }
end

class Recipe < BasicObject
  def self.read(&block) = [].tap { |lines| new(lines).instance_eval(&block) }
  def initialize(lines) = @lines = lines
  def method_missing(name, quantity) = @lines << [name, ::String === quantity ? ::Quantity.parse(quantity) : quantity]
end

BOOK = {
  stock: [2.l, proc { onion 2.piece; carrot "7 oz"; salt "1 1/2 tsp"; water "2 1/4 l" }],
  pastry: [500.g, proc { flour 300.g; butter "5 1/3 oz"; egg 1.piece; salt "1/4 tsp" }],
  sauce: [3.cup, proc { stock "1 2/3 cup"; butter 40.g; flour "1 1/2 oz"; milk "1 1/4 cup" }],
  custard: [1.l, proc { milk "3 1/2 cup"; egg "1/2 dozen"; sugar 120.g; vanilla "2/3 tbsp" }],
  pie: [6.piece, proc { pastry 450.g; sauce 2.cup; carrot "1/4 kg"; onion "1 1/2 piece" }],
  soup: [4.piece, proc { stock "1 1/5 l"; lentils "9 oz"; oil 2.tbsp; onion 1.piece }],
  tart: [8.piece, proc { pastry "11 oz"; custard "2 1/2 cup"; sugar "3/4 oz" }]
}.freeze

def ingredients(name, wanted)
  makes, steps = BOOK[name]
  return { name => wanted } unless makes

  Recipe.read(&steps).map { |part, quantity| ingredients(part, wanted / makes * quantity) }
        .reduce { |list, more| list.merge(more) { |_, a, b| a + b } }
end

rng = Random.new(45)
largest = {}
printed = 0
BANQUETS.times do
  courses = %i[soup pie tart].map { |dish| ingredients(dish, rng.rand(5..240).piece * Rational(rng.rand(100..115), 100)) }
  list = {}.merge(*courses) { |_, a, b| a + b }
  printed += list.sort_by(&:first).sum { |name, quantity| "#{name}: #{quantity.tidy}".sum }
  largest.update(list) { |_, a, b| [a, b].max }
end
puts "checksum #{printed}"
largest.sort.each_slice(4) { |row| puts row.map { |name, quantity| "#{name} #{quantity.tidy}" }.join(", ") }
