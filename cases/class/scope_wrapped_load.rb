# Under a wrapped load, class creates in the wrapper and does not reopen a top-level class.
# rules: class.lexical-scope
# requires: load __dir__
class Widget
end

wrapper = Module.new
load("#{__dir__}/_fixtures/widget.rb", wrapper)
p wrapper.constants, wrapper::Widget.equal?(Widget), Widget.instance_methods(false)
