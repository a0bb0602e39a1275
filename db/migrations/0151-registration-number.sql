alter table sellers add registration_number text;
