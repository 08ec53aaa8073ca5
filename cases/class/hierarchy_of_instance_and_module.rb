# An instance's singleton class descends from its class, and a module's from Module.
# rules: class.singleton-hierarchy
class Box
end

module Tool
end

p Box.new.singleton_class.superclass, Tool.singleton_class.superclass
