# A class defined by an instance_eval string goes to the singleton class.
# rules: class.lexical-scope
object = Object.new
object.instance_eval("class Part; end")
p object.singleton_class.constants(false), Object.const_defined?(:Part)
