# A pipeline of generators, and many short tasks.
def stage(source)
  Fiber.new { loop { Fiber.yield yield(source.resume) } }
end

numbers = Fiber.new { 1.step { |number| Fiber.yield number } }
pipeline = stage(stage(numbers) { |number| number * 3 }) { |number| number % 1000 }
total = 1_000_000.times.sum { pipeline.resume }

100_000.times do |number|
  task = Fiber.new { |value| Fiber.yield(value + 1) * 2 }
  total += task.resume(task.resume(number))
end
puts total
