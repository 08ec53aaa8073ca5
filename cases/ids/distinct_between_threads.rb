# Threads that take turns never hand out the same id.
# rules: ids.distinct
# requires: Thread
threads = Array.new(3) do
  Thread.new do
    Array.new(10) do
      Thread.pass
      object = Object.new
      [object, object.object_id]
    end
  end
end
pairs = threads.flat_map { |thread| thread.value }
p pairs.map { |_, id| id }.uniq.size
