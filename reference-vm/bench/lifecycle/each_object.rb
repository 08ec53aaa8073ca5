# A leak check that takes a census of the heap after each batch of work.
class Job; end
class Report < Job; end

live = Array.new(100_000) { |number| number % 10 == 0 ? Report.new : [number] }
census = Array.new(150) do
  live << Job.new
  ObjectSpace.each_object(Job).count + ObjectSpace.each_object(Class).count { |klass| klass < Job }
end
puts census.sum
