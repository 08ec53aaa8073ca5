# The module keyword makes an instance of Module with no ancestors but itself.
# rules: class.create
module Tool
end

p Tool.class, Tool.ancestors, Tool.respond_to?(:new)
