# at_exit is a private method of Kernel and a public method of the module itself.
# rules: handler.at-exit
# requires: at_exit
p Kernel.private_method_defined?(:at_exit)
p Object.new.respond_to?(:at_exit)
Kernel.at_exit { puts "handler" }
