# Top self is a direct instance of Object.
# rules: init.top-self
p self.class, instance_of?(Object), is_a?(Module)
