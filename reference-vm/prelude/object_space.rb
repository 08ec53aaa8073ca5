# The methods of ObjectSpace that yield, and the reports of GC::Profiler.
module ObjectSpace
  module_function def each_object(filter = (unfiltered = true))
    return __enumerator(:each_object, nil, unfiltered ? [] : [filter]) unless block_given?
    objects = unfiltered ? ObjectSpace.__objects : ObjectSpace.__objects(filter)
    index = 0
    while index < objects.size
      yield objects[index]
      index += 1
    end
    index
  end

  module_function def __proc_calling(callable) = proc { |id| callable.call(id) }
end

class ObjectSpace::WeakMap < Object
  include Enumerable

  def each
    flat = __flatten
    index = 0
    while index < flat.size
      yield flat[index], flat[index + 1]
      index += 2
    end
    self
  end
  alias each_pair each

  def each_key = __each_pair { |key, _| yield key }
  def each_value = __each_pair { |_, value| yield value }
  alias __each_pair each
end

module GC::Profiler
  def self.total_time = (raw_data || []).sum(0.0) { |record| record[:GC_TIME] }

  def self.result
    records = raw_data
    return +"" if records.nil? || records.empty?
    text = +"GC #{GC.count} invokes.\n"
    text << "Index    Invoke Time(sec)       Use Size(byte)     Total Size(byte)         Total Object" \
            "                    GC Time(ms)\n"
    records.each_with_index do |record, index|
      figures = record.values_at(:GC_INVOKE_TIME, :HEAP_USE_SIZE, :HEAP_TOTAL_SIZE, :HEAP_TOTAL_OBJECTS)
      text << format("%5d %19.3f %20d %20d %20d %30.20f\n", index + 1, *figures, record[:GC_TIME] * 1000)
    end
    text
  end

  def self.report(output = $stdout)
    output << result
    nil
  end
end
