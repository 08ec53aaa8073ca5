# The name main belongs to top self alone.
# rules: init.top-self
p singleton_methods.include?(:to_s), singleton_methods.include?(:inspect)
p Object.new.to_s == "main", dup.to_s == "main"
