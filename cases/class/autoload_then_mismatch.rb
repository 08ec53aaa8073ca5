# The superclass is checked against the class that the file defined.
# rules: class.autoload class.superclass-mismatch
# requires: __dir__ Module#autoload
autoload :Widget, "#{__dir__}/_fixtures/widget.rb"
begin
  class Widget < (puts "superclass"; Array)
  end
rescue TypeError => e
  p e.class
end
