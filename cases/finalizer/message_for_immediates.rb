# The error names the immediate's class.
# rules: finalizer.error-messages
# requires: ObjectSpace.define_finalizer
[7, :name, 1.5, nil].each do |value|
  begin
    ObjectSpace.define_finalizer(value, proc {})
    puts "no error"
  rescue => error
    p error.class
    puts error.message
  end
end
