# A block inside such a method fires no call event, and its lines carry the method's name.
# rules: tracing.define-method
# requires: set_trace_func
class Box
  define_method(:work) do
    [1].each do |n|
      puts n
    end
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call return line].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
