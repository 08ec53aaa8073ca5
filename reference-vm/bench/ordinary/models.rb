# Metaprogramming in the style of a record library.
module Attributes
  def attribute(name, default)
    variable = :"@#{name}"
    define_method(name) { instance_variable_defined?(variable) ? instance_variable_get(variable) : default }
    define_method(:"#{name}=") { |value| instance_variable_set(variable, value) }
  end
end

module Audited
  def update(changes)
    @updates = (@updates || 0) + 1
    super
  end
end

class Product
  extend Attributes
  prepend Audited
  attribute :price, 0
  attribute :stock, 1

  def update(changes) = changes.each { |name, value| send("#{name}=", value) }
  def respond_to_missing?(name, _) = name.end_with?("_doubled")
  def method_missing(name, *) = name.end_with?("_doubled") ? public_send(name.to_s.delete_suffix("_doubled")) * 2 : super
end

total = 0
500_000.times do |number|
  product = Product.new
  product.update(price: number % 100, stock: 3)
  total += product.price_doubled if product.respond_to?(:price_doubled)
  total += product.instance_eval { stock + @updates }
end
puts total
