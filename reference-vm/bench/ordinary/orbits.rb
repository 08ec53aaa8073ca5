# Integrates the motion of bodies with a vector class.
class Vector
  attr_reader :x, :y, :z

  def initialize(x, y, z)
    @x, @y, @z = x, y, z
  end

  def +(other) = Vector.new(x + other.x, y + other.y, z + other.z)
  def -(other) = Vector.new(x - other.x, y - other.y, z - other.z)
  def *(factor) = Vector.new(x * factor, y * factor, z * factor)
  def length = Math.sqrt(x * x + y * y + z * z)
end

Body = Struct.new(:mass, :position, :velocity)
bodies = Array.new(6) { |n| Body.new(1.0 + n, Vector.new(Math.cos(n) * 9, Math.sin(n) * 9, n * 0.1), Vector.new(-Math.sin(n), Math.cos(n), 0.01)) }
30_000.times do
  bodies.each do |body|
    bodies.each do |other|
      next if other.equal?(body)
      offset = other.position - body.position
      body.velocity += offset * (0.001 * other.mass / offset.length**3)
    end
  end
  bodies.each { |body| body.position += body.velocity * 0.001 }
end
puts bodies.sum { |body| body.position.length }.round(4)
