# How this Ruby was built and where it is. It has no standard library folder of its own, so the entries for those
# folders name where an installation would put them.
module RbConfig
  executable = Process.__executable
  bindir = File.dirname(executable)
  major, minor, teeny = RUBY_VERSION.split(".")
  cpu, os = RUBY_PLATFORM.split("-")
  TOPDIR = File.dirname(bindir)
  library = "#{TOPDIR}/lib/#{RUBY_ENGINE}"
  interface = "#{major}.#{minor}.0"

  CONFIG = {
    "prefix" => TOPDIR, "exec_prefix" => TOPDIR, "bindir" => bindir, "libdir" => "#{TOPDIR}/lib",
    "datadir" => "#{TOPDIR}/share", "mandir" => "#{TOPDIR}/share/man", "sysconfdir" => "/etc",
    "rubylibprefix" => library, "libdirname" => "libdir",
    "rubylibdir" => "#{library}/#{interface}", "archdir" => "#{library}/#{interface}/#{RUBY_PLATFORM}",
    "sitedir" => "#{library}/site_ruby", "sitelibdir" => "#{library}/site_ruby/#{interface}",
    "sitearchdir" => "#{library}/site_ruby/#{interface}/#{RUBY_PLATFORM}",
    "vendordir" => "#{library}/vendor_ruby", "vendorlibdir" => "#{library}/vendor_ruby/#{interface}",
    "ruby_install_name" => File.basename(executable), "RUBY_INSTALL_NAME" => File.basename(executable),
    "RUBY_BASE_NAME" => RUBY_ENGINE, "RUBY_PROGRAM_VERSION" => RUBY_VERSION, "ruby_version" => interface,
    "MAJOR" => major, "MINOR" => minor, "TEENY" => teeny, "PATCHLEVEL" => RUBY_PATCHLEVEL.to_s,
    "arch" => RUBY_PLATFORM, "sitearch" => RUBY_PLATFORM, "host" => "#{cpu}-pc-#{os}-gnu",
    "host_cpu" => cpu, "host_vendor" => "pc", "host_os" => "#{os}-gnu", "target_cpu" => cpu, "target_os" => os,
    "EXEEXT" => "", "DLEXT" => "so", "SOEXT" => "so", "OBJEXT" => "o", "LIBEXT" => "a", "PATH_SEPARATOR" => ":",
    "ENABLE_SHARED" => "no", "CROSS_COMPILING" => "no", "configure_args" => "",
  }.transform_values(&:dup)
  CONFIG["topdir"] = CONFIG["rubyarchdir"] = CONFIG["archdir"]
  MAKEFILE_CONFIG = CONFIG.transform_values(&:dup)

  def self.ruby = File.join(CONFIG["bindir"], CONFIG["ruby_install_name"])

  def self.expand(text, config = CONFIG)
    text.replace(text.gsub(/\$[({]\w+[)}]/) { |reference| config.fetch(reference[2..-2], reference) })
  end
end
