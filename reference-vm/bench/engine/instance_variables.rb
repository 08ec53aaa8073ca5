# Reading and writing instance variables, directly and through accessors.
class Particle
  attr_accessor :x, :y, :bounces

  def initialize(x, y)
    @x = x
    @y = y
    @dx = 3
    @dy = 5
    @bounces = 0
  end

  def step
    @x += @dx
    @y += @dy
    if @x < 0 || @x > 1000
      @dx = -@dx
      @bounces += 1
    end
    @dy = -@dy if @y < 0 || @y > 700
  end
end

particle = Particle.new(10, 20)
distance = 0
i = 0
while i < 8_000_000
  particle.step
  distance += particle.x + particle.y
  particle.bounces = 0 if particle.bounces > 99
  i += 1
end
puts distance
