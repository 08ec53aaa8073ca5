# Loaded when the first Ractor starts. From then on the main Ractor does the requiring for all.
Kernel.prepend(Module.new do
  def require(feature) = Ractor.main? ? super : Ractor._require(feature)
  private :require
end)
