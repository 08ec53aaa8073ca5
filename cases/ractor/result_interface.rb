# The methods for collecting a result depend on the edition.
# rules: ractor.result
# requires: Ractor
p [:take, :value, :join].select { |name| Ractor.method_defined?(name) }
