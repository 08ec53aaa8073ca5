# Objects with hundreds of instance variables, which are added, removed and copied at random, against a Hash as the model.
require_relative "_check"

class Crowded
  attr_accessor :v7

  def v300 = @v300
  def set_v300(value) = @v300 = value
end

random = Random.new(9)
names = Array.new(320) { :"@v#{it}" }
pairs = Array.new(2) do
  model = names.first(270).to_h { [it, 0] }
  [Crowded.new.tap { |object| model.each { object.instance_variable_set(_1, _2) } }, model]
end

300.times do |step|
  object, model = pairs[step % 2]
  name = [:@v7, :@v300, names.sample(random:)].sample(random:)
  if model.key?(name)
    check(object.remove_instance_variable(name), model.delete(name))
  else
    name == :@v300 ? object.set_v300(step) : object.instance_variable_set(name, step)
    model[name] = step
  end
  check([object.v7, object.v300], model.values_at(:@v7, :@v300))
  pairs[1] = [object.dup, model.dup] if step % 100 == 50
end

pairs.each { |object, model| check(object.instance_variables.to_h { [it, object.instance_variable_get(it)] }, model) }

# So many orders that the class runs out of shared shapes, and then removals that leave gaps.
jumbled = Array.new(150) { names.sample(5, random:) | [:@v7] }.map do |order|
  [Crowded.new.tap { |object| order.each { object.instance_variable_set(it, [it]) } }, order]
end
jumbled.each do |object, order|
  object.remove_instance_variable(order.shift) unless order.first == :@v7
  object.v7 = [:@v7]
  check([object, object.dup].map(&:instance_variables), [order, order])
  check(order.map { object.instance_variable_get(it) }, order.map { [it] })
end
