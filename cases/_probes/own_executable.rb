require "rbconfig"
raise "cannot start itself" unless system(RbConfig.ruby, "--disable-gems", "-e", "")
