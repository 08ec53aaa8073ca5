# The helpers are private and exist on top self only.
# rules: init.top-level-helpers
[:include, :public, :private, :using, :define_method].each do |name|
  p [name, respond_to?(name), respond_to?(name, true), Object.new.respond_to?(name, true)]
end
